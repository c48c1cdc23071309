#pragma once

class QWidget;

namespace vaward {

class DocumentCommands;

/// Opens the files and reviews the text that are dropped on `window` from other programs.
void takeDrops(QWidget &window, DocumentCommands &commands);

/// Lets the undo and redo keys reach the page from a text box that has nothing of its own to undo.
void passOnIdleUndo(QWidget &window);

} // namespace vaward
