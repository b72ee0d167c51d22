/* The computer player for Sequence and tic-tac-toe inside your program, from any language that can call C.
 * It answers every call of the service, with the same JSON, and needs no server.
 *
 *   char* reply;
 *   int status = sequence_call("sequence.v1.OpponentService/ChooseMove",
 *                              "{\"position\": {\"hand\": [\"7H\", \"QS\"]}}", &reply);
 *   puts(reply);
 *   sequence_free(reply);
 */
#ifndef SEQUENCE_SEQUENCE_H_
#define SEQUENCE_SEQUENCE_H_

#ifdef __cplusplus
extern "C" {
#endif

/* Answers `request`, which is JSON in UTF-8 of at most 64 KiB, on the calling thread. It keeps no state, so
 * any number of threads may call it at once. Each needs 256 KiB of stack.
 *
 * Returns 0 for success, or else a gRPC status code: 3 for a bad request, 8 for one that is too long, 12 for
 * an unknown method, 13 for a failure such as a lack of memory. In every case `*reply` is the JSON that the
 * server's HTTP port would send; an error's has a `code` and a `message`. Give it to sequence_free(). */
int sequence_call(const char* method, const char* request, char** reply);

/* Null is allowed. */
void sequence_free(char* reply);

#ifdef __cplusplus
}
#endif

#endif
