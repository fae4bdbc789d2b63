<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>

  <!-- The product that "mouse ide" starts -->

  <extension id="product" point="org.eclipse.core.runtime.products">
    <product name="Micromouse" application="org.eclipse.ui.ide.workbench">
      <property name="appName" value="Micromouse"/>
      <property name="aboutText" value="Micromouse: write, check, watch and generate maze search strategies."/>
      <property name="preferenceCustomization" value="product.ini"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_default"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>

  <!-- Strategy files and their problems -->

  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="org.micromouse.dsl.ui.strategy" name="Micromouse Strategy" file-extensions="mouse"
        base-type="org.eclipse.core.runtime.text" default-charset="UTF-8" priority="high"/>
  </extension>
  <extension id="org.micromouse.dsl.ui.problem" name="Micromouse Problem" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
    <attribute name="code"/>
    <persistent value="true"/>
  </extension>

  <!-- The text editor -->

  <extension point="org.eclipse.ui.editors">
    <editorContentTypeBinding contentTypeId="org.micromouse.dsl.ui.strategy"
        editorId="org.eclipse.ui.genericeditor.GenericEditor"/>
  </extension>

</plugin>
