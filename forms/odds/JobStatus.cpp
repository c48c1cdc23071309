#include "forms/odds/JobStatus.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace vaward {

JobStatus::JobStatus(OddsJob &job, const QString &name)
    : m_text(makeParagraph({}, TextRole::Muted)), m_cancel(makeButton(name + "-cancel", Tr::tr("Cancel")))
{
    m_text->setObjectName(name + "-status");
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_text, 1);
    auto *bar = named(new QProgressBar, name + "-progress", Tr::tr("Working out the odds…"));
    bar->setRange(0, 0);
    bar->setFixedWidth(scaled(60));
    bar->hide();
    row->addWidget(bar);
    row->addWidget(m_cancel);
    say({});
    connect(&job, &OddsJob::busyChanged, this, [this](bool busy) {
        say(busy ? Tr::tr("Working out the odds…") : QString());
        m_cancel->setVisible(busy);
    });
    connect(&job, &OddsJob::busyChanged, bar, &QWidget::setVisible);
    connect(m_cancel, &QPushButton::clicked, &job, [this, &job] {
        job.cancel();
        say(Tr::tr("The odds were not worked out."));
    });
}

void JobStatus::say(const QString &text)
{
    m_text->setText(text);
    m_cancel->hide();
    setVisible(!text.isEmpty());
}

} // namespace vaward
