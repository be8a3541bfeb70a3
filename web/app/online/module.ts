import { OuroError } from "../../engine/index.ts";
import { LONGEST_ROOM_NAME } from "../../engine/online/limits.ts";
import { roomNameOf } from "../../engine/online/names.ts";
import type { GameModule } from "../cabinet.ts";
import { text } from "../language/index.ts";
import { OnlineSession } from "./session.tsx";
import "./screens/online.css";

export { DoorPage } from "./screens/door.tsx";

export const online: GameModule = {
  open: (link, mixer) => {
    const room = roomNameOf(link.room);
    if (!room) throw new OuroError(text.online.badRoomName(LONGEST_ROOM_NAME));
    return new OnlineSession(room, mixer);
  },
};
