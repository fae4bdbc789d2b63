<#-- A library needs a text in groups/, unless one in licences/ fits or it is in the public domain. -->
<#assign rule = "="?right_pad(78, "=") groups = [] licences = []>
Other people's software in Micromouse

Micromouse has the MIT licence. The libraries below come with it, under their
own licences. Their code is unchanged, and their source is at the address given
and in Maven Central. Further notices are in META-INF of mouse.jar, and in each
library's own jar as about.html, LICENSE or NOTICE.

<#list dependencyMap as entry>
  <#assign library = entry.key common = entry.value?filter(name -> ["Apache-2.0", "EPL-2.0"]?seq_contains(name))>
  <#assign licences += common?filter(name -> !licences?seq_contains(name))>
  <#if .get_optional_template("groups/${library.groupId}.txt").exists>
    <#assign groups += groups?seq_contains(library.groupId)?then([], [library.groupId])>
  <#elseif !common?has_content && !entry.value?seq_contains("Public Domain")>
    <#stop "Put the licence of ${library.id} (${entry.value?join(', ')}) into releng/notices/groups/${library.groupId}.txt">
  </#if>
${library.groupId}:${library.artifactId} ${library.version}
    ${entry.value?join("; ")}<#if library.url??>, ${library.url}</#if>
</#list>
<#list groups?map(name -> "groups/" + name) + licences?map(name -> "licences/" + name) as text>

${rule}
${text?keep_after("/")}
${rule}

<#include "${text}.txt" parse=false encoding="UTF-8">
</#list>
