#include "forms/tracker/Desk.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "forms/common/Workspace.h"
#include "forms/tracker/ChecklistTask.h"
#include "forms/tracker/CombatTask.h"
#include "forms/tracker/PieceTask.h"
#include "forms/tracker/RestTask.h"
#include "forms/tracker/TargetTask.h"
#include "rules/base/Tr.h"

#include <QApplication>
#include <QBoxLayout>
#include <QMenu>
#include <QRegularExpression>
#include <QScopedValueRollback>

namespace vaward {
namespace {

constexpr int longestNotice = 600;

} // namespace

Desk::Desk(Workspace &workspace, GameSession &session, QWidget *parent)
    : QFrame(parent), m_workspace(workspace), m_session(session), m_layout(new QVBoxLayout(this)),
      m_notice(makeNotice()), m_noticeText(makeParagraph())
{
    named(this, "desk", Tr::tr("What is happening"));
    setProperty("role", "panel");
    setFocusPolicy(Qt::ClickFocus);
    m_layout->setContentsMargins(12, 10, 12, 10);
    m_noticeText->setObjectName("deskNotice");
    m_noticeText->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_noticeText->setWordWrap(true);
    (new QVBoxLayout(m_notice))->addWidget(m_noticeText);
    m_layout->addWidget(m_notice);

    connect(&session, &GameSession::changed, this, [this] {
        m_correcting = 0;
        if (m_markingHits && m_task->outlastsHits() && !m_session.state().isOver()) {
            say({});
            m_task->refresh();
        } else {
            rest();
        }
    });
    rest();
}

QColor Desk::colourOf(SideId side) const
{
    return theme().of(side, m_session.scenario().side(side));
}

void Desk::start(Task *task)
{
    if (m_task) {
        if (m_task->isAncestorOf(QApplication::focusWidget()))
            setFocus();
        m_task->hide();
        m_layout->removeWidget(m_task);
        m_task->deleteLater();
    }
    m_task = task;
    say({});
    m_layout->addWidget(task, 1);
    task->refresh();
    task->show();
    task->begin();
    emit marksChanged();
}

void Desk::rest()
{
    start(new RestTask(*this));
}

void Desk::cancel()
{
    m_correcting = 0;
    rest();
}

void Desk::say(const QString &text)
{
    QStringList lines;
    if (m_correcting > 0) {
        lines.append(
            Tr::tr("What you do next replaces step %1: %2. Esc keeps it.")
                .arg(QString::number(m_correcting), m_session.account(m_correcting - 1).title.shown()));
    }
    if (!text.isEmpty())
        lines.append(text.size() > longestNotice ? text.left(longestNotice) + u'…' : text);
    m_noticeText->setText(lines.join('\n'));
    m_notice->setVisible(!lines.isEmpty());
}

void Desk::pick(const PieceCode &code)
{
    if (!m_task->pick(code))
        start(new PieceTask(*this, code));
}

void Desk::markHits(const PieceCode &code, int hits)
{
    const QScopedValueRollback marking(m_markingHits, true);
    enter(m_session.hitCommand(code, hits, m_correcting));
}

void Desk::perform(const Action &action)
{
    if (action.targets.isEmpty())
        attempt(action.command);
    else
        start(new TargetTask(*this, action));
}

void Desk::attempt(const QString &line)
{
    if (!openTaskFor(line))
        run(line);
}

bool Desk::openTaskFor(const QString &line)
{
    const Result<Command> command = Command::parse(line);
    const Preview shown = preview(line);
    if (!command || !shown.refusal.isEmpty())
        return false;
    if (CombatTask::takes(*command))
        start(new CombatTask(*this, *command));
    else if (!shown.wanted.isEmpty() || !shown.warning.isEmpty())
        start(new RollTask(*this, *command, shown.account.title.shown()));
    else
        return false;
    return true;
}

bool Desk::enter(const QString &line)
{
    const QStringList words = line.toUpper().split(' ', Qt::SkipEmptyParts);
    static const QRegularExpression codes(R"(^([AB]C?\d+( |$))+$)");
    if (words.join(' ').contains(codes)) {
        for (const QString &word : words) {
            const Piece *piece = m_session.state().piece(word);
            if (!piece || m_session.isSecret(*piece)) {
                say(markOf(Level::Error) + ' ' + Tr::tr("There is no “%1” in this game.").arg(word));
                return false;
            }
        }
        if (words.size() > 1 && m_task->offered().isEmpty())
            rest();
        for (const QString &word : words)
            pick(word);
        return true;
    }
    const Result<Reply> reply = commit(line);
    if (reply || openTaskFor(line))
        return true;
    say(markOf(Level::Error) + ' ' + reply.error().message);
    return false;
}

bool Desk::run(const QString &line)
{
    const Result<Reply> reply = commit(line);
    if (!reply)
        say(markOf(Level::Error) + ' ' + reply.error().message);
    return reply.has_value();
}

Result<Reply> Desk::commit(const QString &line)
{
    const int head = m_session.game().head;
    Result<Reply> reply = m_session.run(asCorrection(line));
    if (reply && reply->newGame)
        m_workspace.open(reply->newGame);
    else if (reply && m_session.game().head == head)
        say(reply->text);
    return reply;
}

Preview Desk::preview(const QString &line) const
{
    return m_session.preview(asCorrection(line));
}

QString Desk::asCorrection(const QString &line) const
{
    static const QStringList apart{"undo", "redo", "correct", "strike", "help",
                                   "log",  "due",  "state",   "next",   "endturn"};
    if (m_correcting == 0 || apart.contains(line.simplified().section(' ', 0, 0), Qt::CaseInsensitive))
        return line;
    return QString("correct %1 %2").arg(QString::number(m_correcting), line);
}

void Desk::beginCorrection(int step)
{
    m_correcting = step;
    rest();
    Result<Command> command = Command::parse(m_session.game().steps[step - 1].command);
    if (!command || (!command->dice && !command->roll))
        return;
    command->dice.reset();
    command->roll = false;
    openTaskFor(command->text());
}

QPushButton *Desk::buttonFor(const Action &action)
{
    QPushButton *button = makeButton(action.command, action.label);
    connect(button, &QPushButton::clicked, this, [this, action] {
        // Enter is now for what the button opens, and must not press it again.
        setFocus();
        perform(action);
    });
    return button;
}

QList<QPushButton *> Desk::buttonsFor(const Due &due)
{
    QList<QPushButton *> buttons;
    if (due.checklist) {
        buttons.append(makeButton("checklist " + due.checklist->command, Tr::tr("Open the checklist")));
        connect(buttons.last(), &QPushButton::clicked, this, [this, due] {
            setFocus();
            start(new ChecklistTask(*this, due.text, *due.checklist));
        });
    }
    for (const Action &action : due.actions)
        buttons.append(buttonFor(action));
    return buttons;
}

void Desk::addTo(QMenu &menu, const Action &action)
{
    QAction *item = menu.addAction(withoutMnemonic(action.label));
    item->setObjectName(action.command);
    connect(item, &QAction::triggered, this, [this, action] { perform(action); });
}

void Desk::addTo(QMenu &menu, const QList<Action> &actions)
{
    QHash<QString, QMenu *> submenus{{QString(), &menu}};
    for (const Action &action : actions) {
        QMenu *&submenu = submenus[action.group];
        if (!submenu)
            submenu = menu.addMenu(withoutMnemonic(action.group));
        addTo(*submenu, action);
    }
}

} // namespace vaward
