/* ---- The program that mms starts. Its reset button counts as being picked up. */

#if MOUSE_USES_MMS

static const char *const ending_words[] = {
    "is running",
    "finished",
    "ended as no-route: walls cut the mouse off from the goal",
    "ended as no-route: no route to the phase's target is known",
    "ended as stuck: the rule leaves no way",
    "ended as looping: the mouse is here again with the same heading and nothing new learnt",
    "ended as looping: the run passed the limit of steps",
    "ended as crashed: the mouse hit a wall",
    "ended as crashed: the mouse was picked up",
    "ended as missed-goal: every phase has ended, but the mouse was never in the goal",
    "ended as gave-up: its map shows no way through, but a reading may have been wrong",
};

static bool mms_drives_straights;
static bool mms_drives_diagonals;

static void mms_turn(int eighths_clockwise) {
  bool right = eighths_clockwise <= 4;
  for (int left = right ? eighths_clockwise : 8 - eighths_clockwise; left > 0; left -= 2) {
    if (left == 1) {
      mms_act(right ? "turnRight45" : "turnLeft45");
    } else {
      mms_act(right ? "turnRight" : "turnLeft");
    }
  }
}

static uint8_t mms_read_walls(void) {
  int walls = mms_whether("wallLeft") ? MOUSE_LEFT : 0;
  walls |= mms_whether("wallFront") ? MOUSE_FRONT : 0;
  walls |= mms_whether("wallRight") ? MOUSE_RIGHT : 0;
  return (uint8_t)walls;
}

/* Drives a move; false if the mouse has to go back to its start. */
static bool mms_drive(const mouse_move *move) {
  if (!mms_whether("wasReset")) {
    mms_turn(2 * heading_of(move->turn));
    if (move->cells <= 1 || !mms_drives_straights) {
      uint8_t driven = 0;
      while (driven < move->cells && mms_act("moveForward")) {
        driven++;
      }
      if (driven == move->cells) {
        return true;
      }
      MOUSE_API(crashed)(driven);
      return false;
    }
    /* mms does not say how far a longer straight got, so no wall can be blamed. */
    if (mms_act_times("moveForward", move->cells)) {
      return true;
    }
  }
  MOUSE_API(picked_up)();
  return false;
}

#if MOUSE_USES_QUICKEST_SPRINT
/* The same for a quickest route, in half steps and turns of 45 degrees. */
static bool mms_drive_diagonals(const mouse_move *move) {
  walk_t walk;
  int bearing = (2 * (move->heading - heading_of(move->turn))) & 7;
  begin_walk(&walk, &route_to_hand_out);
  for (bool goes_on = walk_step(&walk); goes_on;) {
    int steps = 0;
    mms_turn((walk.bearing - bearing) & 7);
    for (bearing = walk.bearing; goes_on && walk.bearing == bearing; steps++) {
      goes_on = walk_step(&walk);
    }
    if (!mms_act_times("moveForwardHalf", steps) || mms_whether("wasReset")) {
      MOUSE_API(picked_up)();
      return false;
    }
  }
  MOUSE_API(drove_route)();
  return true;
}
#endif

static void require_maze_of_mms(void) {
  long width = mms_number("mazeWidth");
  long height = mms_number("mazeHeight");
  if (width != WIDTH || height != HEIGHT) {
    fprintf(stderr,
            "Cannot run in mms: this C was generated for a %dx%d maze, but this one is %ldx%ld. "
            "Write `maze { size %ld by %ld }` in the strategy's file and generate it again.\n",
            WIDTH, HEIGHT, width, height, width, height);
    exit(STATUS_BAD_INPUT);
  }
  if (here || facing != MOUSE_NORTH) {
    fputs("Cannot run in mms: it always starts at (0,0) heading north, but the strategy declares "
          "another start.\n",
          stderr);
    exit(STATUS_BAD_INPUT);
  }
}

/* Drives until the strategy has ended, and gives the exit status for that. */
static int mms_run(void) {
  mouse_move move;
  while (move = MOUSE_API(step)(mms_read_walls()), show_mouse(&move), !move.ending) {
#if MOUSE_USES_QUICKEST_SPRINT
    bool by_diagonals = mms_drives_diagonals && move.has_route && !mms_whether("wasReset");
    bool arrived = by_diagonals ? mms_drive_diagonals(&move) : mms_drive(&move);
#else
    bool arrived = mms_drive(&move);
#endif
    if (!arrived) {
      if (!mms_whether("wasReset")) {
        fputs("The mouse crashed. Press Reset to go on from the start with what it knows.\n",
              stderr);
        fflush(stderr);
      }
      mms_await_reset();
      MOUSE_API(restart)();
    }
  }
  /* The reply shows that mms has read the last drawing, which it would lose on our exit. */
  mms_whether("wasReset");
  fprintf(stderr, "The run %s, at (%d,%d) after %lu moves.\n", ending_words[move.ending],
          x_of(here), y_of(here), (unsigned long)move_count);
  return move.ending == MOUSE_DONE ? STATUS_OK : STATUS_FAILED;
}

int main(int argc, char **argv) {
  bool wants_diagonals = false;
  bool once = false;
  for (int i = 1; i < argc; i++) {
    if (!strcmp(argv[i], "--diagonals")) {
      wants_diagonals = true;
    } else if (!strcmp(argv[i], "--once")) {
      once = true;
    } else {
      fputs("The only options are --diagonals and --once.\n", stderr);
      return STATUS_BAD_INPUT;
    }
  }
#ifdef SIGPIPE
  signal(SIGPIPE, SIG_IGN);
#endif
  MOUSE_API(reset)(MOUSE_READINGS_ARE_TRUE);
  require_maze_of_mms();
  mms_drives_straights = mms_takes_distance("moveForward");
  mms_drives_diagonals = wants_diagonals && mms_takes_distance("moveForwardHalf");
  if (wants_diagonals && !mms_drives_diagonals) {
    fputs("This version of mms has no diagonals, so the mouse drives whole cells.\n", stderr);
  }
  for (mms_status = mms_run(); !once; mms_status = mms_run()) {
    fputs("Press Reset to run again with what the mouse knows, or Cancel to end.\n", stderr);
    fflush(stderr);
    mms_await_reset();
    mms_status = STILL_RUNNING;
    MOUSE_API(run_again)();
  }
  return mms_status;
}

#endif
