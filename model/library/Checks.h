#pragma once

#include "model/library/Database.h"

// The searches for damage in a library. Each throws StorageFault for the first that it finds.

namespace vaward {

/// The table of documents and its indexes, from which all lists come.
void checkListings(Database &database);
/// Every page and index of the file.
void checkStructure(Database &database);
/// The structure, the schema, the checksum of every row, and that no row is missing that another refers to.
/// A library of format 1 has no checksums.
void checkInDepth(Database &database, Progress *progress = nullptr);

} // namespace vaward
