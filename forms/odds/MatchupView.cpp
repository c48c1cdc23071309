#include "forms/odds/MatchupView.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "forms/odds/ChipRow.h"
#include "forms/odds/CombatPicker.h"
#include "forms/odds/MatchupReport.h"
#include "rules/base/Tr.h"
#include "rules/odds/Comparison.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

namespace vaward {

MatchupView::MatchupView()
    : m_span(new ChipRow("span", ChipRow::Picks::One)), m_picker(new CombatPicker),
      m_otherCaption(makeParagraph({}, TextRole::Strong)), m_otherPicker(new CombatPicker),
      m_reports{new MatchupReport("first-report"), new MatchupReport("second-report")}
{
    m_span->present({{"round", Tr::tr("One round")}, {"finish", Tr::tr("To a finish")}}, {"finish"});
    QFrame *choices = makePanel();
    choices->setFixedWidth(scaled(300));
    auto *column = new QVBoxLayout(choices);
    column->addWidget(m_span, 0, Qt::AlignLeft);
    m_otherPicker->setObjectName("second-units");
    auto *pickers = new QWidget;
    auto *stack = new QVBoxLayout(pickers);
    stack->setContentsMargins({});
    stack->setSpacing(scaled(12));
    stack->addWidget(m_picker);
    stack->addWidget(m_otherCaption);
    stack->addWidget(m_otherPicker);
    stack->addStretch();
    column->addWidget(makeScroller(pickers), 1);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(choices);
    for (MatchupReport *each : m_reports) {
        QFrame *panel = makePanel();
        (new QVBoxLayout(panel))->addWidget(each);
        panel->layout()->setContentsMargins(4, 0, 4, 0);
        row->addWidget(panel, 1);
    }
    connect(m_span, &ChipRow::toggled, this, &MatchupView::report);
    connect(m_picker, &CombatPicker::changed, this, &MatchupView::report);
    connect(m_otherPicker, &CombatPicker::changed, this, &MatchupView::report);
}

void MatchupView::present(const OddsQuestion &question)
{
    if (question.kind != m_question.kind)
        m_span->choose(question.kind == CombatKind::Melee ? "finish" : "round");
    m_question = question;
    m_picker->present(question.rulebooks.first(), question.kind);
    m_reports[1]->parentWidget()->setVisible(question.rulebooks.size() > 1);
    report();
}

void MatchupView::choose(const Both<Troops> &troops)
{
    m_picker->choose(troops);
}

void MatchupView::stop()
{
    for (MatchupReport *each : m_reports)
        each->stop();
}

void MatchupView::report()
{
    stop();
    const Span span = m_span->chosen().contains("round") ? Span::OneRound : Span::ToFinish;
    const Rulebook &first = m_question.rulebooks.first();
    const Rulebook &last = m_question.rulebooks.last();
    const Result<Combat> same =
        combatUnder(last.rules(), first.rules(), m_question.pairs, m_picker->combat());
    m_otherCaption->setVisible(!same);
    m_otherPicker->setVisible(!same);
    if (!same) {
        m_otherCaption->setText(Tr::tr("%1 Choose its units here.").arg(same.error().message));
        m_otherPicker->present(last, m_question.kind);
    }
    m_reports[0]->present(m_question.title(0), first, m_picker->combat(), span);
    if (m_question.rulebooks.size() > 1)
        m_reports[1]->present(m_question.title(1), last, same.value_or(m_otherPicker->combat()), span);
}

} // namespace vaward
