#pragma once

#include "core/base/JsonWriter.h"
#include "core/knowledge/Knowledge.h"

// A signature's page in the reference, made from its entry in the pack.
namespace gs {

/// A text with no statement to fill it: each placeholder is its own words, or else its name in capitals.
std::string inGeneral(const Template& text);

std::string signatureText(const Signature& signature);
std::string signatureMarkdown(const Signature& signature);
void writeSignature(JsonWriter& json, const Signature& signature, bool withPage);

/// The pages of all signatures, by pack, in Markdown.
std::string signatureReference(const Knowledge& knowledge);

} // namespace gs
