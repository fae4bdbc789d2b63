/* Runs replay.c on an emulated Cortex-M3, as avr_runner.c does on an AVR. It counts instructions, as
   the emulator knows no cycles. It takes the raw image for address 0, and the address of main. */

#include <stdio.h>
#include <unicorn/unicorn.h>

enum { MEMORY_BYTES = 1 << 21, REGISTERS = 0x40000000, ANSWER = 4, STOPWATCH = 8 };

static uint8_t memory[MEMORY_BYTES];
static unsigned long long counted, steps, all_instructions, worst_instructions;
static uint32_t stack_base;

/* An instruction has four bytes if its first half begins with 11101, 11110 or 11111. */
static void on_block(uc_engine *chip, uint64_t address, uint32_t size, void *unused) {
  for (uint64_t at = address; at < address + size; at += memory[at + 1] >= 0xe8 ? 4 : 2) {
    counted++;
  }
}

static uint64_t on_read(uc_engine *chip, uint64_t offset, unsigned size, void *unused) {
  int next = getchar();
  if (!stack_base) {
    uc_reg_read(chip, UC_ARM_REG_SP, &stack_base);
  }
  if (next == EOF) {
    uc_emu_stop(chip);
  }
  return (uint8_t)next;
}

static void on_write(uc_engine *chip, uint64_t offset, unsigned size, uint64_t value, void *unused) {
  if (offset == ANSWER) {
    putchar((int)value);
  } else if (offset == STOPWATCH && value) {
    counted = 0;
  } else {
    steps++;
    all_instructions += counted;
    worst_instructions = counted > worst_instructions ? counted : worst_instructions;
  }
}

int main(int argc, char **argv) {
  uc_engine *chip;
  uc_hook hook;
  uint32_t entry = 0, top = MEMORY_BYTES;
  FILE *image = argc == 3 ? fopen(argv[1], "rb") : NULL;
  if (!image || !fread(memory, 1, sizeof memory, image) || sscanf(argv[2], "%x", &entry) != 1 ||
      uc_open(UC_ARCH_ARM, UC_MODE_THUMB | UC_MODE_MCLASS, &chip)) {
    return 2;
  }
  uc_ctl_set_cpu_model(chip, UC_CPU_ARM_CORTEX_M3);
  uc_mem_map_ptr(chip, 0, sizeof memory, UC_PROT_ALL, memory);
  uc_mmio_map(chip, REGISTERS, 0x1000, on_read, NULL, on_write, NULL);
  uc_hook_add(chip, &hook, UC_HOOK_BLOCK, on_block, NULL, 1, 0);
  uc_reg_write(chip, UC_ARM_REG_SP, &top);
  if (uc_emu_start(chip, entry | 1, MEMORY_BYTES, 0, 0)) {
    return 1;
  }
  /* The stack has reached as far as its memory is no longer blank. */
  uint32_t deepest = MEMORY_BYTES - 0x10000;
  while (!memory[deepest]) {
    deepest++;
  }
  fprintf(stderr, "%llu %llu %llu %u\n", steps, all_instructions, worst_instructions,
          stack_base - deepest);
  return fflush(stdout) != 0;
}
