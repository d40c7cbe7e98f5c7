package dev.shoal.server;

import dev.shoal.message.MessageException;
import dev.shoal.message.Post;
import java.util.List;

/** Sends messages in the name of one room. */
public interface RoomPost extends Post {
    /** The room's id. */
    String room();

    /** The ids of those who have a seat now. It asks the directory, so it blocks, and throws {@link MessageException} in an outage. */
    List<String> players();
}
