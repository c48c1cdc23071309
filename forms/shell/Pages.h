#pragma once

#include "forms/common/Page.h"

namespace vaward {

/// The editor of an army, a scenario or a rule set, or the tracker of a game.
Page *makePage(Workspace &workspace, const Document &document);

} // namespace vaward
