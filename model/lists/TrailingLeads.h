#pragma once

#include "model/lists/Items.h"

// Headings that follow their troops. Each is made the lead of the first item that it speaks of.

namespace vaward::lists {

/// "3 knights on the left, 4 spears and 2 bows in the centre".
void moveTrailingPlaces(QList<Item> &items);

/// "3 infantry for the Vikings, 4 warband and 2 cavalry for the Picts".
void moveTrailingOwners(QList<Item> &items);

} // namespace vaward::lists
