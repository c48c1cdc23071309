#pragma once

#include "forms/common/Workspace.h"

class QWidget;

// The dialogs that bring things back. Each reports through the workspace.

namespace vaward {

void showBin(Workspace &workspace, QWidget *parent);
/// Returns whether a version was restored.
bool showHistory(Workspace &workspace, const DocumentId &id, QWidget *parent);

void backUpToFile(Workspace &workspace, QWidget *parent);
/// Returns whether a backup was restored.
bool showBackups(Workspace &workspace, QWidget *parent);

} // namespace vaward
