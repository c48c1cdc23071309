#pragma once

#include "model/document/Document.h"

namespace vaward {

class Library;

/// How an imported document joins the library. It never takes the place of another.
struct Arrival
{
    enum class Kind {
        New,
        /// The library has it already; `document` is the library's.
        Known,
        /// The library has a different one of that name, so it has a name of its own.
        Beside
    };

    Kind kind = Kind::New;
    Document document;
};

/// Stores nothing.
Arrival arrivalOf(const Document &incoming, Library &library);

} // namespace vaward
