#pragma once

#include "core/parse/paste/Pieces.h"

namespace gs::paste {

/// The first run of event rows in a region, with or without their heading: those of `oc get events`, or of the Events
/// section of `oc describe`. Each is a fragment of kind Event. The latter name no object, so their `involvedObject` is
/// left to the recorder, which takes the object described just above.
std::optional<Piece> findEvents(const Region& region);

/// Adds an Event about `subject` for each row below the heading at `from`, and extends the piece over them.
void readEventSection(const Region& region, std::size_t from, const ObjectRef& subject, Piece& piece);

/// What an event that names no object is about, by its reason and reporter.
Kind kindOfEventSubject(const Field& event);

/// Says which object an event is about.
void setEventSubject(Field& event, const ObjectRef& subject);

} // namespace gs::paste
