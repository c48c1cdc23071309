#pragma once

#include "forms/shell/NoticeStrip.h"

namespace vaward {

class LibraryGuard;
class Workspace;

/// Stays in sight while there is work that the library has not taken, and offers to save it elsewhere.
class UnsavedStrip : public NoticeStrip
{
public:
    UnsavedStrip(LibraryGuard &guard, Workspace &workspace, QWidget *parent);

    /// Tries once more to store the work, then asks. Returns whether the window may close.
    bool confirmClosing();

private:
    void refresh();
    QString explanation() const;
    bool saveElsewhere();

    LibraryGuard &m_guard;
    Workspace &m_workspace;
};

} // namespace vaward
