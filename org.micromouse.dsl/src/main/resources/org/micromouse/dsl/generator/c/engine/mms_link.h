/* ---- The lines to and from the mms simulator, on standard output and input. */

#if MOUSE_USES_MMS

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STATUS_OK, STATUS_FAILED, STATUS_BAD_INPUT };

static char mms_reply[80];

/* Sends a command and reads its reply. Buffered commands that have no reply are sent with it. */
static void mms_ask(const char *command) {
  if (puts(command) < 0 || fflush(stdout) || !fgets(mms_reply, sizeof mms_reply, stdin)) {
    fputs("mms has ended the run.\n", stderr);
    exit(STATUS_OK);
  }
  mms_reply[strcspn(mms_reply, "\r\n")] = '\0';
}

static void refuse_reply(const char *command) {
  fprintf(stderr, "Cannot run in mms: `%s` is not what mms answers to `%s`.\n", mms_reply, command);
  exit(STATUS_BAD_INPUT);
}

/* Whether mms gives the first of two possible replies. */
static bool mms_answers(const char *command, const char *yes, const char *no) {
  mms_ask(command);
  if (strcmp(mms_reply, yes) && strcmp(mms_reply, no)) {
    refuse_reply(command);
  }
  return !strcmp(mms_reply, yes);
}

static bool mms_whether(const char *command) {
  return mms_answers(command, "true", "false");
}

/* Tells whether the command was carried out without a crash. */
static bool mms_act(const char *command) {
  return mms_answers(command, "ack", "crash");
}

static bool mms_act_times(const char *command, int count) {
  char line[40];
  snprintf(line, sizeof line, "%s %d", command, count);
  return mms_act(line);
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
