package org.micromouse.runtime.backend.serial;

import com.fazecast.jSerialComm.SerialPort;
import com.fazecast.jSerialComm.SerialPortInvalidPortException;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** A serial port as lines of text. */
public final class SerialLine implements AutoCloseable {
  private static final int POLL_MILLIS = 100;

  /** Far above any packet; it bounds the memory that noise can take. */
  private static final int LONGEST_LINE = 1000;

  private final String name;
  private final SerialPort port;
  private final byte[] buffer = new byte[LONGEST_LINE];
  private final StringBuilder received = new StringBuilder();
  private long bytesRead;
  private BooleanSupplier isStopped = () -> false;

  private SerialLine(String name, SerialPort port) {
    this.name = name;
    this.port = port;
  }

  /**
   * Opens a port with 8 data bits, no parity and 1 stop bit.
   *
   * @param bootTime how long to stay silent. Opening resets an Arduino, and the bootloader of a
   *     Mega 2560 never starts the sketch once it hears our greeting
   */
  public static SerialLine open(String name, int baud, Duration bootTime) {
    SerialPort port = find(name);
    port.setComPortParameters(baud, Byte.SIZE, SerialPort.ONE_STOP_BIT, SerialPort.NO_PARITY);
    port.setComPortTimeouts(SerialPort.TIMEOUT_READ_SEMI_BLOCKING, POLL_MILLIS, 0);
    if (!port.openPort()) {
      throw new SerialFailure(
          "cannot open the port "
              + name
              + " (system error "
              + port.getLastErrorCode()
              + "). Close any serial monitor that has it, and check that you may use it");
    }
    sleep(bootTime);
    return new SerialLine(name, port);
  }

  static void sleep(Duration time) {
    long end = System.nanoTime() + time.toNanos();
    for (long left = time.toNanos(); left > 0; left = end - System.nanoTime()) {
      LockSupport.parkNanos(left);
    }
  }

  private static SerialPort find(String name) {
    File file = new File(name);
    if (name.isBlank() || file.isFile() || file.isDirectory()) {
      throw noSuchPort(name);
    }
    try {
      return SerialPort.getCommPort(name);
    } catch (SerialPortInvalidPortException missing) {
      throw noSuchPort(name);
    }
  }

  private static SerialFailure noSuchPort(String name) {
    return new SerialFailure(
        "there is no serial port " + name + ". Ports have names such as /dev/ttyUSB0 or COM3");
  }

  /** The names of the ports that this computer has now. */
  public static List<String> ports() {
    return Stream.of(SerialPort.getCommPorts())
        .map(SerialPort::getSystemPortPath)
        .map(path -> path.replace("\\\\.\\", ""))
        .toList();
  }

  /** Once this says so, nothing more is sent, and whoever tries gets a {@link SerialFailure}. */
  public void stopWhen(BooleanSupplier stop) {
    isStopped = stop;
  }

  void write(String line) {
    if (isStopped.getAsBoolean()) {
      throw new SerialFailure("no further command is sent");
    }
    byte[] bytes = line.getBytes(StandardCharsets.US_ASCII);
    if (port.writeBytes(bytes, bytes.length) < 0) {
      throw unplugged();
    }
  }

  /** The next line, if one is complete within a short wait. */
  Optional<String> poll() {
    if (received.indexOf("\n") < 0) {
      int count = port.readBytes(buffer, buffer.length);
      if (count < 0) {
        throw unplugged();
      }
      bytesRead += count;
      received.delete(0, Math.max(0, received.length() - LONGEST_LINE));
      received.append(new String(buffer, 0, count, StandardCharsets.ISO_8859_1));
    }
    int end = received.indexOf("\n");
    if (end < 0) {
      return Optional.empty();
    }
    String line = received.substring(0, end);
    received.delete(0, end + 1);
    return Optional.of(line);
  }

  long bytesRead() {
    return bytesRead;
  }

  private SerialFailure unplugged() {
    return new SerialFailure("the port " + name + " has gone. Is the cable plugged in?");
  }

  @Override
  public void close() {
    port.closePort();
  }
}
