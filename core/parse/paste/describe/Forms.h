#pragma once

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/parse/paste/describe/Entries.h"

// The ways in which `oc describe` prints a value, and how each is read back.
namespace gs::paste::describe {

/// Reads an entry into the field at `path`.
using Form = void(Field& into, std::string_view path, const Entry& entry);

namespace as {
Form word, text, time;
Form number; ///< Or a string, where the API takes either: a port's name, a percentage.
Form flag;
Form words; ///< A list, whatever separates its items.
Form lines; ///< A list.
Form labels; ///< A map from "a=b", with spaces or commas between them.
Form pairs; ///< A map from "a: b".
Form selector; ///< A LabelSelector.
Form phase; ///< Or a deletion, which is printed in its place.
Form conditions;
} // namespace as

struct Place {
    std::string_view key;
    std::string_view path;
    Form* form = as::word;
};

/// Reads the first entry of each key.
void readPlaces(Field& into, Entries entries, std::initializer_list<Place> places);

/// Where a group of a pattern goes.
struct Slot {
    std::string_view path;
    Form* form = as::text;
};

/// A part of an entry's value, as an entry.
Entry partOf(const Entry& entry, std::string_view part);
/// Reads the groups of a match in `entry`, from the first on. Those that took no part set nothing.
void fill(Field& into, const Entry& entry, const Pattern::Match& match, std::initializer_list<Slot> slots);
/// Does so for the first match, and says whether there was one.
bool fillFrom(Field& into, const Entry* entry, const Pattern& pattern, std::initializer_list<Slot> slots);
/// Makes a list with an item for each match.
void fillList(Field& into, std::string_view path, const Entry& entry, const Pattern& pattern,
              std::initializer_list<Slot> slots);
/// Adds a string to a map, under a key that may have dots, or to a list.
void addString(Field& into, std::string_view key, std::string_view value, Span where);
/// Adds an item that was made apart to the list at `path`.
void addItem(Field& into, std::string_view path, Field item);
/// The list or map at `path`, which may stay empty.
Field& makeEmpty(Field& into, std::string_view path, Span where, ValueType type);

} // namespace gs::paste::describe
