#include "forms/rules/ProblemStrip.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace vaward {

ProblemStrip::ProblemStrip() : m_text(makeParagraph()), m_next(makeButton("problem-next", Tr::tr("Next")))
{
    setObjectName("problems");
    m_text->setObjectName("problem");
    QPushButton *show = makeButton("problem-show", Tr::tr("Show"));
    QFrame *strip = makeNotice();
    auto *row = new QHBoxLayout(strip);
    row->setContentsMargins(10, 4, 4, 4);
    row->addWidget(m_text, 1);
    row->addWidget(show);
    row->addWidget(m_next);
    (new QVBoxLayout(this))->addWidget(strip);
    layout()->setContentsMargins({});
    connect(show, &QPushButton::clicked, this, [this] { emit wanted(m_problems.at(m_shown).place); });
    connect(m_next, &QPushButton::clicked, this, [this] { showProblem((m_shown + 1) % m_problems.size()); });
}

void ProblemStrip::present(const QList<EditorProblem> &problems)
{
    setVisible(!problems.isEmpty());
    if (std::exchange(m_problems, problems) != problems && !problems.isEmpty())
        showProblem(0);
}

void ProblemStrip::showProblem(qsizetype index)
{
    m_shown = index;
    const EditorProblem &problem = m_problems.at(index);
    m_text->setText(markOf(problem.level) + ' ' + problem.text);
    setButtonText(m_next, Tr::tr("Next (%1 of %2)").arg(index + 1).arg(m_problems.size()));
    m_next->setVisible(m_problems.size() > 1);
}

} // namespace vaward
