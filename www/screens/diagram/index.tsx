// A still board, with the record's comment under it.
import { Comment } from "../../parts/comment.js";

export const Screen = () => (
  <div class="body">
    <Comment />
  </div>
);
