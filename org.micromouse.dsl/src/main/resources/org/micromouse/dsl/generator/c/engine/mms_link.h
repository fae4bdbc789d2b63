/* ---- The lines to and from the mms simulator, on standard output and input. */

#if MOUSE_USES_MMS

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Standard C cannot sleep. The header of Windows is left out, since it takes so many names. */
#ifdef _WIN32
#ifdef __cplusplus
extern "C"
#endif
__declspec(dllimport) void __stdcall Sleep(unsigned long milliseconds);
#define MMS_PAUSE() Sleep(100)
#else
#include <poll.h>
#define MMS_PAUSE() poll(NULL, 0, 100)
#endif

enum { STATUS_OK, STATUS_FAILED, STATUS_BAD_INPUT };

static char mms_reply[80];

/* Between two runs, the exit status that the first has earned. */
enum { STILL_RUNNING = -1 };
static int mms_status = STILL_RUNNING;

/* Buffered commands that have no reply are sent first. */
static void mms_read_reply(void) {
  if (fflush(stdout) || !fgets(mms_reply, sizeof mms_reply, stdin)) {
    if (mms_status != STILL_RUNNING) {
      exit(mms_status);
    }
    fputs("mms has ended the run.\n", stderr);
    exit(STATUS_OK);
  }
  mms_reply[strcspn(mms_reply, "\r\n")] = '\0';
}

static void mms_ask(const char *command) {
  puts(command);
  mms_read_reply();
}

static void refuse_reply(const char *command) {
  fprintf(stderr, "Cannot run in mms: `%s` is not what mms answers to `%s`.\n", mms_reply, command);
  exit(STATUS_BAD_INPUT);
}

/* Whether mms gave the first of two possible replies. */
static bool mms_answered(const char *command, const char *yes, const char *no) {
  if (strcmp(mms_reply, yes) && strcmp(mms_reply, no)) {
    refuse_reply(command);
  }
  return !strcmp(mms_reply, yes);
}

static bool mms_whether(const char *command) {
  mms_ask(command);
  return mms_answered(command, "true", "false");
}

/* Tells whether the command was carried out without a crash. */
static bool mms_act(const char *command) {
  mms_ask(command);
  return mms_answered(command, "ack", "crash");
}

static bool mms_act_times(const char *command, int count) {
  char line[40];
  snprintf(line, sizeof line, "%s %d", command, count);
  return mms_act(line);
}

/* Whether this version of mms takes a distance after a movement command. One that does refuses a
   distance of 0, and any other says nothing, so a question that all versions answer follows. */
static bool mms_takes_distance(const char *movement) {
  printf("%s 0\n", movement);
  mms_ask("wasReset");
  bool answered = !strcmp(mms_reply, "crash") || !strcmp(mms_reply, "ack");
  if (answered) {
    mms_read_reply();
  }
  mms_answered("wasReset", "true", "false");
  return answered;
}

/* Asks until the reset button has been pressed, and then has the mouse put at its start. */
static void mms_await_reset(void) {
  while (!mms_whether("wasReset")) {
    MMS_PAUSE();
  }
  mms_act("ackReset");
}

static long mms_number(const char *command) {
  char *end;
  mms_ask(command);
  long number = strtol(mms_reply, &end, 10);
  if (end == mms_reply || *end) {
    refuse_reply(command);
  }
  return number;
}

#endif
