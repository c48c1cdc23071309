#pragma once

#include "model/army/ArmyParts.h"
#include "model/army/Findings.h"

#include <QFrame>

class QScrollArea;

namespace vaward {

class ArmyCommands;
class CharacterForm;
class InspectorForm;

/// The panel beside the tree, with the form for whatever is picked.
class Inspector : public QFrame
{
public:
    Inspector(ArmyCommands &commands, std::function<void()> showChart, QWidget *parent = nullptr);

    /// After each change to the army or the selection.
    void refresh();
    /// Puts the caret in the form's name, ready to type over it.
    void beginTyping();
    /// With the place of `finding` picked, goes on to its field.
    void leadTo(const Finding &finding);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    InspectorForm *formFor(const Parts &parts) const;

    ArmyCommands &m_commands;
    InspectorForm *m_overview;
    InspectorForm *m_division;
    InspectorForm *m_entries;
    CharacterForm *m_character;
    InspectorForm *m_shown = nullptr;
    QScrollArea *m_scroller;
};

} // namespace vaward
