package org.micromouse.dsl.services;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FormatServiceTest {
  @Test
  void aFileThatWasSavedMeanwhileIsNotOverwritten(@TempDir Path folder) throws Exception {
    var file = Files.writeString(folder.resolve("a.mouse"), "rule  a=leftHand");
    var analysis = FormatService.load(file);
    var edits = FormatService.edits(analysis);
    Files.writeString(file, "rule b = rightHand");

    assertThrows(WriteException.class, () -> FormatService.save(analysis, edits));
    assertThat(file).hasContent("rule b = rightHand");
  }
}
