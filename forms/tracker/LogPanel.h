#pragma once

#include <QFrame>

namespace vaward {

class Desk;

/// The steps so far, the latest first. Choosing one opens it on the desk. It reads only those in sight.
class LogPanel : public QFrame
{
public:
    explicit LogPanel(Desk &desk, QWidget *parent = nullptr);
};

} // namespace vaward
