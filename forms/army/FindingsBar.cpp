#include "forms/army/FindingsBar.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>

namespace vaward {
namespace {

constexpr int findingsInSight = 3;

TextRole textRoleOf(Level level)
{
    if (level == Level::Note)
        return TextRole::Muted;
    return level == Level::Warning ? TextRole::Warning : TextRole::Error;
}

} // namespace

FindingsBar::FindingsBar(QWidget *parent)
    : QFrame(parent), m_allWell(makeLabel("✓ " + Tr::tr("Nothing is irregular."), TextRole::Muted)),
      m_more(makeButton("moreFindings", Tr::tr("More"), ButtonRole::Quiet))
{
    named(this, "findings", Tr::tr("What is irregular"));
    setProperty("role", "panel");
    m_allWell->setObjectName("allWell");
    m_allWell->setMinimumHeight(scaled(28));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(scaled(12), scaled(9), scaled(12), scaled(9));
    layout->setSpacing(scaled(4));
    layout->addWidget(m_allWell);
    for (int place = 0; place < findingsInSight; ++place)
        layout->addWidget(m_lines.emplace_back(makeLine(place)).widget);
    layout->addWidget(m_more, 0, Qt::AlignLeft);
    connect(m_more, &QPushButton::clicked, this, [this] {
        m_first += findingsInSight;
        showPage();
    });
}

FindingsBar::Line FindingsBar::makeLine(int place)
{
    const QString number = QString::number(place + 1);
    const Line line{new QWidget, makeLabel(), makeParagraph(),
                    makeButton("fixFinding" + number, Tr::tr("Fix")),
                    makeButton("showFinding" + number, Tr::tr("Show"))};
    line.message->setObjectName("finding" + number);
    line.widget->setMinimumHeight(scaled(28));
    line.mark->setMinimumWidth(scaled(13));
    auto *layout = new QHBoxLayout(line.widget);
    layout->setContentsMargins({});
    layout->addWidget(line.mark);
    layout->addWidget(line.message, 1);
    layout->addWidget(line.fix);
    layout->addWidget(line.show);
    connect(line.fix, &QPushButton::clicked, this, [=, this] { emit fixAsked(m_first + place); });
    connect(line.show, &QPushButton::clicked, this, [=, this] { emit showAsked(m_first + place); });
    return line;
}

void FindingsBar::present(const QList<FindingLine> &findings)
{
    m_findings = findings;
    showPage();
}

void FindingsBar::showPage()
{
    const int count = int(m_findings.size());
    if (m_first >= count)
        m_first = 0;
    m_allWell->setVisible(count == 0);
    for (int place = 0; place < findingsInSight; ++place) {
        const Line &line = m_lines[place];
        line.widget->setVisible(m_first + place < count);
        if (m_first + place >= count)
            continue;
        const FindingLine &finding = m_findings[m_first + place];
        if (line.mark->text() != markOf(finding.level)) {
            line.mark->setText(markOf(finding.level));
            setTextRole(line.mark, textRoleOf(finding.level));
        }
        line.message->setText(finding.message);
        line.show->setVisible(finding.hasPlace);
        line.fix->setVisible(!finding.fixName.isEmpty());
        if (!finding.fixName.isEmpty())
            setButtonText(line.fix, fontMetrics().elidedText(finding.fixName, Qt::ElideMiddle, scaled(260)));
    }
    m_more->setVisible(count > findingsInSight);
    setButtonText(m_more, Tr::tr("%1–%2 of %3 · show more")
                              .arg(m_first + 1)
                              .arg(std::min(count, m_first + findingsInSight))
                              .arg(count));
}

} // namespace vaward
