<?xml version="1.0" encoding="UTF-8"?>
<site>
  <category-def name="micromouse" label="Micromouse"/>
  <feature id="org.micromouse" version="${project.version}">
    <category name="micromouse"/>
  </feature>
</site>
