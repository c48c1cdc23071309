#pragma once

#include "model/document/Document.h"

namespace vaward {

/// The path, within the document, of the first id that one of its lists has twice: "objectives[1].id". Empty
/// where there is none. The editors never make one, and whatever refers to it would mean two things.
QString repeatedIdIn(const Document &document);

} // namespace vaward
