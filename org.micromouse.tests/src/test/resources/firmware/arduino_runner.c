/* Runs a sketch on a simulated ATmega328P until it sleeps for good, which is its loss of power. The
   EEPROM is the file that is the second argument. Standard output gets the serial port, and standard
   error what the modelled robot tells, then the bytes of RAM that were never touched. */

#include <simavr/avr_eeprom.h>
#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { ROBOT_REGISTER = 0x4a, RAM_START = 0x100, UNTOUCHED = 0xa5, MOST_CYCLES = 1000000000 };

static FILE *serial;

static void on_serial(avr_irq_t *irq, uint32_t value, void *unused) {
  putc((int)value, serial);
}

static void on_robot(avr_t *avr, avr_io_addr_t address, uint8_t value, void *unused) {
  putc(value, stderr);
}

int main(int argc, char **argv) {
  static elf_firmware_t firmware;
  static uint8_t eeprom[1024];
  /* simavr reports on standard output as it loads. */
  serial = fdopen(dup(1), "wb");
  FILE *memory = argc == 3 ? fopen(argv[2], "r+b") : NULL;
  if (!freopen("/dev/null", "w", stdout) || !memory || !fread(eeprom, sizeof eeprom, 1, memory) ||
      elf_read_firmware(argv[1], &firmware)) {
    return 2;
  }
  avr_t *avr = avr_make_mcu_by_name("atmega328p");
  avr_init(avr);
  firmware.frequency = 16000000;
  avr_load_firmware(avr, &firmware);
  memset(avr->data + RAM_START, UNTOUCHED, avr->ramend + 1 - RAM_START);
  avr_eeprom_desc_t content = {.ee = eeprom, .size = sizeof eeprom};
  avr_ioctl(avr, AVR_IOCTL_EEPROM_SET, &content);
  /* No echo on the console, and no real sleep while the sketch polls the port. */
  uint32_t flags = 0;
  avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &flags);
  avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_OUTPUT), on_serial, NULL);
  avr_register_io_write(avr, ROBOT_REGISTER, on_robot, NULL);
  int state;
  do {
    state = avr_run(avr);
  } while (state < cpu_Done && avr->cycle < MOST_CYCLES);
  unsigned end = RAM_START + firmware.datasize + firmware.bsssize, spare = 0;
  while (avr->data[end + spare] == UNTOUCHED) {
    spare++;
  }
  fprintf(stderr, "M %u 0\n", spare);
  avr_ioctl(avr, AVR_IOCTL_EEPROM_GET, &content);
  rewind(memory);
  fwrite(eeprom, sizeof eeprom, 1, memory);
  return state != cpu_Done || fclose(memory) || fclose(serial);
}
