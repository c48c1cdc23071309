#include "forms/army/Inspector.h"

#include "forms/army/CharacterForm.h"
#include "forms/army/DivisionForm.h"
#include "forms/army/EntryForm.h"
#include "forms/army/OverviewForm.h"
#include "forms/common/Controls.h"
#include "forms/common/PanelWidth.h"
#include "forms/common/Theme.h"
#include "forms/paper/CardPreview.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>
#include <QEvent>
#include <QScrollBar>

namespace vaward {

Inspector::Inspector(ArmyCommands &commands, std::function<void()> showChart, QWidget *parent)
    : QFrame(parent), m_commands(commands), m_overview(new OverviewForm(commands)),
      m_division(new DivisionForm(commands)), m_entries(new EntryForm(commands)),
      m_character(new CharacterForm(commands, std::move(showChart)))
{
    named(this, "inspector", Tr::tr("Details"));
    setProperty("role", "panel");
    setFixedWidth(sidePanelWidth(300));

    auto *forms = new QWidget;
    auto *column = new QVBoxLayout(forms);
    column->setContentsMargins(scaled(11), scaled(7), scaled(11), scaled(11));
    for (InspectorForm *form :
         {m_overview, m_division, m_entries, static_cast<InspectorForm *>(m_character)}) {
        column->addWidget(form);
        form->hide();
    }
    column->addStretch(1);
    // A long word in a name must not push the fields out of the panel.
    forms->setMinimumWidth(1);
    m_scroller = makeScroller(forms);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(1, 1, 1, 1);
    layout->addWidget(m_scroller);
    m_scroller->viewport()->installEventFilter(this);
    m_character->card().installEventFilter(this);
}

bool Inspector::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Move || event->type() == QEvent::Resize || event->type() == QEvent::Show) {
        CardPreview &card = m_character->card();
        card.fitInto(m_scroller->viewport()->height() - card.mapTo(m_scroller->widget(), QPoint()).y()
                     - scaled(4));
    }
    return false;
}

InspectorForm *Inspector::formFor(const Parts &parts) const
{
    if (!idsIn<EntryId>(parts).isEmpty())
        return m_entries;
    if (parts.size() != 1)
        return m_overview;
    return std::holds_alternative<DivisionId>(parts.first()) ? m_division : m_character;
}

void Inspector::refresh()
{
    const Parts parts = m_commands.selection();
    InspectorForm *form = formFor(parts);
    form->present(parts);
    if (form == m_shown)
        return;
    if (InspectorForm *former = std::exchange(m_shown, form))
        former->hide();
    form->show();
    m_scroller->verticalScrollBar()->setValue(0);
}

void Inspector::beginTyping()
{
    if (QLineEdit *name = m_shown->nameField()) {
        name->setFocus();
        name->selectAll();
        m_scroller->verticalScrollBar()->setValue(0);
    }
}

void Inspector::leadTo(const Finding &finding)
{
    if (m_shown == m_character)
        m_character->leadTo(finding);
}

} // namespace vaward
