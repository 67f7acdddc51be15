# Writes OUTPUT, a source file that holds the packs below RESOURCES. A static library would have to register a Qt
# resource by hand.
file(GLOB packs RELATIVE ${RESOURCES} ${RESOURCES}/signatures/*.yaml)
set(entries "")
foreach(pack IN LISTS packs)
    file(READ ${RESOURCES}/${pack} text)
    string(APPEND entries "        {\"resources/${pack}\", R\"yaml(${text})yaml\"},\n")
endforeach()
file(READ ${RESOURCES}/error-parts.yaml parts)
file(WRITE ${OUTPUT} "#include \"core/knowledge/Pack.h\"

std::vector<gs::PackText> gs::builtInPacks()
{
    return {
${entries}    };
}

gs::PackText gs::builtInErrorParts()
{
    return {\"resources/error-parts.yaml\", R\"yaml(${parts})yaml\"};
}
")
