Libraries in lib/
=================

Each stays under its own licence. "Text" names the folder that has the licence in full. Any notices of a library's own
are in the folder of licences/ that has its name. docs/reference/licences.md says more, also about the special dice.

A library that has a jar of its own is exactly as its makers publish it. The others are inside dicelab-reports-*.jar, and
are changed: classes and data that dicelab cannot reach are left out, and their packages' names begin with "hidden.".

JFreeChart is under the GNU LGPL, version 2.1 or later. You may put another build of it in place of its jar.
<#list dependencyMap as entry>
<#assign library = entry.getKey()/>

${library.artifactId}-${library.version} (${library.groupId})
<#if library.url??>
  Site: ${library.url}
</#if>
<#if library.artifactId == "jfreechart">
  Source: https://github.com/jfree/jfreechart, or Maven's org.jfree:jfreechart:${library.version}:jar:sources
</#if>
<#list library.licenses as licence>
  Licence: ${licence.name}
</#list>
<#-- Only Apache's text is the same for all: the others begin with the library's own copyright line. -->
  Text: licences/${(entry.getValue()?join(",") == "Apache-2.0")?then("Apache-2.0", library.artifactId)}
</#list>
