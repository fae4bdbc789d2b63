package robot;

import java.io.IOException;
import java.nio.file.Path;
import org.micromouse.runtime.engine.Driver;
import org.micromouse.runtime.engine.Ending;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeFiles;

/** Runs the strategy. A real robot needs no maze file: give it {@code Layout.CLASSIC}. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException {
    if (args.length != 1) {
      System.err.println("Usage: java -jar robot.jar MAZE");
      System.exit(2);
    }
    Maze maze = MazeFiles.read(Path.of(args[0])).maze();
    Mouse mouse = new Mouse(new Searcher(maze.layout()));
    Ending ending = Driver.run(mouse, new MyRobot(maze));
    System.out.println(ending.outcome().word() + " at " + mouse.cell() + ": " + ending.reason());
  }
}
