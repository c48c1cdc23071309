#include "forms/tracker/tasks/StepTask.h"

#include "forms/common/Controls.h"
#include "forms/tracker/tasks/TaskPanel.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>

namespace vaward {

StepTask::StepTask(TaskPanel &tasks, int index) : Task(tasks), m_index(index)
{
    auto *buttons = new QHBoxLayout;
    footer().addLayout(buttons);
    buttons->addStretch();
    QPushButton *strike = button("strike", Tr::tr("Strike it out"), [this] {
        this->tasks().attempt({.what = request::Strike{}, .corrects = m_index + 1});
    });
    strike->setToolTip(Tr::tr("Takes back this step, and keeps the later ones"));
    buttons->addWidget(strike);
    buttons->addWidget(button("correct", Tr::tr("Correct this step"),
                              [this] { this->tasks().beginCorrection(m_index + 1); }));
}

void StepTask::build(QBoxLayout &page)
{
    const StepAccount account = session().account(m_index);
    page.addWidget(
        makeLabel(Tr::tr("Step %1, turn %2").arg(m_index + 1).arg(account.turn), TextRole::Section));
    addTitle(page, account.title.shown());
    addAccount(page, account, std::numeric_limits<int>::max());
}

void addAccount(QBoxLayout &page, const StepAccount &account, int mostLines)
{
    const auto add = [&](const QString &name, QStringList lines, TextRole role) {
        if (lines.size() > mostLines)
            lines = lines.mid(0, mostLines) << "…";
        if (lines.join(QString()).isEmpty())
            return;
        QLabel *label = makeParagraph(lines.join('\n'), role);
        label->setObjectName(name);
        page.addWidget(label);
    };
    add("stepNews", {shown(account.news).join(' ')}, TextRole::Body);
    add("stepWorking", shown(account.explanation + account.newsThen), TextRole::Small);
    add("stepNote", {account.note}, TextRole::Muted);
}

} // namespace vaward
