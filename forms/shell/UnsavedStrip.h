#pragma once

#include "forms/shell/NoticeStrip.h"

namespace vaward {

class Safekeeping;
class Workspace;

/// Stays in sight while there is work that the library has not taken, and offers to save it elsewhere.
class UnsavedStrip : public NoticeStrip
{
public:
    UnsavedStrip(Safekeeping &safekeeping, Workspace &workspace, QWidget *parent);

    /// Tries once more to store the work, then asks. Returns whether the window may close.
    bool confirmClosing();

private:
    void refresh();
    QString explanation() const;
    bool saveElsewhere();

    Safekeeping &m_safekeeping;
    Workspace &m_workspace;
};

} // namespace vaward
