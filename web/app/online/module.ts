import { OuroError } from "../../engine/index.ts";
import { LIMITS } from "../../engine/limits.ts";
import { roomNameOf } from "../../engine/online/names.ts";
import type { GameModule } from "../cabinet.ts";
import { text } from "../language/index.ts";
import { OnlineSession } from "./session.tsx";
import "./screens/online.css";

export { DoorPage } from "./screens/door.tsx";

export const online: GameModule = {
  open: (link, mixer) => {
    const room = roomNameOf(link.room);
    if (!room) throw new OuroError(text.online.badRoomName(LIMITS.room.nameLength));
    return new OnlineSession(room, mixer);
  },
};
