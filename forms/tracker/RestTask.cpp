#include "forms/tracker/RestTask.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "forms/common/Workspace.h"
#include "forms/tracker/Desk.h"
#include "forms/tracker/StepTask.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>

namespace vaward {
namespace {

constexpr int mostWorkingLines = 10;
constexpr int stepsWithHints = 5;
/// The rest move up as these are dealt with.
constexpr int mostLaterDues = 8;

void addSection(QBoxLayout &page, const QString &heading)
{
    if (page.count() > 0)
        page.addSpacing(scaled(10));
    page.addWidget(makeLabel(heading, TextRole::Section));
}

} // namespace

void RestTask::build(QBoxLayout &page)
{
    const GameState &state = session().state();
    if (state.isOver())
        addResult(page, *state.result);
    addLastStep(page);
    addLaterDues(page);
    if (state.isOver())
        return;
    addFirstHints(page);
    addReminders(page);
}

void RestTask::addResult(QBoxLayout &page, const Verdict &verdict)
{
    QLabel *headline = makeParagraph(verdict.headline.shown(), TextRole::Title);
    headline->setObjectName("verdict");
    if (verdict.winner)
        headline->setStyleSheet("color: " + desk().colourOf(*verdict.winner).name());
    page.addWidget(headline);
    QLabel *why = makeParagraph(verdict.why.shown());
    why->setObjectName("verdictReason");
    page.addWidget(why);
    page.addSpacing(scaled(6));
    QLayout &buttons = addFlow(page);
    buttons.addWidget(button(
        "showReport", Tr::tr("Battle report"), [this] { emit desk().reportWanted(); }, ButtonRole::Primary));
    buttons.addWidget(desk().buttonFor({Tr::tr("Play on"), "playon"}));
    buttons.addWidget(desk().buttonFor({Tr::tr("Rematch"), "rematch"}));
    buttons.addWidget(desk().buttonFor({Tr::tr("Rematch, sides swapped"), "rematch swapped"}));
}

void RestTask::addLastStep(QBoxLayout &page)
{
    const int head = session().game().head;
    const bool begun = head > 0;
    StepAccount account = begun ? session().account(head - 1) : StepAccount();
    // The result stands above it already.
    if (session().state().isOver())
        account.news.removeIf([&](const Message &news) {
            return news.shown().endsWith(session().state().result->why.shown());
        });
    if (begun)
        addSection(page, Tr::tr("Just now"));
    QLabel *title = makeParagraph(begun ? account.title.shown() : Tr::tr("The armies are drawn up"));
    title->setObjectName("lastStep");
    title->setFont(bodyFont(16, QFont::Bold));
    page.addWidget(title);
    addAccount(page, account, mostWorkingLines);
}

void RestTask::addFirstHints(QBoxLayout &page)
{
    if (session().game().head < stepsWithHints) {
        addSection(page, Tr::tr("How to play"));
        if (!session().state().solo)
            page.addWidget(
                makeParagraph(Tr::tr("Click a unit’s last full box to mark a hit."), TextRole::Muted));
        page.addWidget(makeParagraph(
            Tr::tr("Click a unit’s name for all that it can do, then an enemy to shoot or fight."),
            TextRole::Muted));
    }
}

void RestTask::addLaterDues(QBoxLayout &page)
{
    const QList<Due> later = session().dues().mid(1, mostLaterDues);
    if (!later.isEmpty())
        addSection(page, Tr::tr("Also due"));
    for (const Due &due : later) {
        page.addWidget(makeParagraph(markOf(Level::Warning) + ' ' + due.text, TextRole::Warning));
        QLayout &buttons = addFlow(page);
        for (QPushButton *action : desk().buttonsFor(due))
            buttons.addWidget(action);
    }
}

void RestTask::addReminders(QBoxLayout &page)
{

    const QList<RuleText> reminders = session().reminders();
    if (reminders.isEmpty())
        return;
    addSection(page, Tr::tr("In this phase"));

    for (const RuleText &reminder : reminders) {
        QLabel *text = makeParagraph(session().rules().prose(reminder, desk().workspace().distanceStyle()),
                                     TextRole::Muted);
        text->setObjectName("reminder");
        page.addWidget(text);
    }
}

} // namespace vaward
