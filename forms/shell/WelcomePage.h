#pragma once

#include <QWidget>

class QGridLayout;

namespace vaward {

class DocumentCommands;
class Workspace;

/// What the window shows when no document is open: the ways to begin, and what was last worked on.
class WelcomePage : public QWidget
{
public:
    WelcomePage(Workspace &workspace, DocumentCommands &commands, QWidget *parent = nullptr);

private:
    QGridLayout *makeBeginnings(DocumentCommands &commands);
    void listRecent();

    Workspace &m_workspace;
    QWidget *m_recentHeading;
    QGridLayout *m_recent;
};

} // namespace vaward
