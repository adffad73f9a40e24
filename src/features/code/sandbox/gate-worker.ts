// Stands between a program's worker and the page, which hears only what it has asked for: one
// checked reply to each question, a piece at a time.
import { type Piece, piecesOf } from './pieces.ts';
import { readReply } from './reply.ts';

/** Something for the program's worker, and how many reports it calls for. Null asks for a piece. */
export type Question = { readonly message: unknown; readonly inputs: number } | null;

const VALUES_IN_A_PIECE = 20_000;

function* answer(reply: unknown, inputs: number): Generator<Piece> {
  // This stops the program's clock, before the slow work of checking.
  yield { path: [], items: [] };
  yield* piecesOf(readReply(reply, inputs), VALUES_IN_A_PIECE);
}

self.onmessage = ({ ports: [program] }) => {
  let pieces: Generator<Piece>;
  const sendPiece = (): void => postMessage(pieces.next().value);
  self.onmessage = ({ data: question }: MessageEvent<Question>) => {
    if (!question) return sendPiece();
    program.onmessage = ({ data }) => {
      program.onmessage = () => program.close();
      pieces = answer(data, question.inputs);
      sendPiece();
    };
    program.postMessage(question.message);
  };
};
