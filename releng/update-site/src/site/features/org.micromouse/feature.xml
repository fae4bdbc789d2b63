<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.micromouse" label="Micromouse" version="${project.version}" provider-name="Micromouse">
  <description>An editor, maze view and code generator for micromouse search strategies.</description>
  <license>MIT License. The libraries inside the plugin have their own licences, which its file META-INF/THIRD-PARTY.txt gives.</license>
  <plugin id="org.micromouse.dsl.ui" version="${project.version}" unpack="false"/>
</feature>
