/* Runs replay.c on a simulated ATmega328P: the script comes from standard input and the answers go to
   standard output. Standard error gets the steps, their cycles in all and at worst, and the most
   stack that any call took. */

#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>
#include <stdio.h>
#include <unistd.h>

enum { SCRIPT_REGISTER = 0x3e, ANSWER_REGISTER = 0x4a, STOPWATCH_REGISTER = 0x4b };

static FILE *answers;
static int finished;
static unsigned stack_base;
static unsigned long long began, steps, all_cycles, worst_cycles;

static unsigned stack_pointer(const avr_t *avr) {
  return avr->data[R_SPL] | avr->data[R_SPH] << 8;
}

static uint8_t on_script(avr_t *avr, avr_io_addr_t address, void *unused) {
  int next = getchar();
  finished = next == EOF;
  /* The first byte is read by main itself, which makes the calls. */
  stack_base = stack_base ? stack_base : stack_pointer(avr);
  return (uint8_t)next;
}

static void on_answer(avr_t *avr, avr_io_addr_t address, uint8_t value, void *unused) {
  putc(value, answers);
}

static void on_stopwatch(avr_t *avr, avr_io_addr_t address, uint8_t running, void *unused) {
  unsigned long long cycles = avr->cycle - began;
  began = avr->cycle;
  if (!running) {
    steps++;
    all_cycles += cycles;
    worst_cycles = cycles > worst_cycles ? cycles : worst_cycles;
  }
}

int main(int argc, char **argv) {
  static elf_firmware_t firmware;
  /* simavr reports on standard output as it loads. */
  answers = fdopen(dup(1), "wb");
  if (!freopen("/dev/null", "w", stdout) || argc != 2 || elf_read_firmware(argv[1], &firmware)) {
    return 2;
  }
  avr_t *avr = avr_make_mcu_by_name("atmega328p");
  avr_init(avr);
  avr_load_firmware(avr, &firmware);
  avr_register_io_read(avr, SCRIPT_REGISTER, on_script, NULL);
  avr_register_io_write(avr, ANSWER_REGISTER, on_answer, NULL);
  avr_register_io_write(avr, STOPWATCH_REGISTER, on_stopwatch, NULL);
  unsigned deepest = avr->ramend;
  /* A prologue sets the stack pointer's high byte two instructions before its low byte, so a value
     far below the last counts only once it has lasted. */
  unsigned settled = avr->ramend, waited = 0;
  while (!finished) {
    if (avr_run(avr) >= cpu_Done) {
      return 1;
    }
    unsigned now = stack_pointer(avr);
    if (now + 2 >= settled || ++waited > 2) {
      settled = now;
      waited = 0;
      deepest = now < deepest ? now : deepest;
    }
  }
  fprintf(stderr, "%llu %llu %llu %u\n", steps, all_cycles, worst_cycles, stack_base - deepest);
  return fclose(answers) != 0;
}
