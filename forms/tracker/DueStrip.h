#pragma once

#include <QFrame>

namespace vaward {

class Desk;

/// The line at the foot of the tracker: the most pressing thing that is due, with its buttons.
class DueStrip : public QFrame
{
public:
    explicit DueStrip(Desk &desk, QWidget *parent = nullptr);

    void refresh();
    /// Gives the focus to its first button, if it has one.
    void focusFirst();

private:
    Desk &m_desk;
};

} // namespace vaward
