#include "forms/scenario/SummaryList.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>

namespace vaward {

/// A title and a wrapped text that are pressed as one.
class SummaryList::LineButton : public QPushButton
{
public:
    LineButton() : m_title(makeParagraph({}, TextRole::Strong)), m_text(makeParagraph())
    {
        setProperty("role", "quiet");
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        auto *column = new QVBoxLayout(this);
        column->setContentsMargins(scaled(6), scaled(3), scaled(6), scaled(3));
        column->setSpacing(scaled(2));
        for (QLabel *label : {m_title, m_text}) {
            label->setAttribute(Qt::WA_TransparentForMouseEvents);
            label->setMinimumWidth(1);
            column->addWidget(label);
        }
    }

    void present(const Line &line)
    {
        if (std::exchange(m_line, line) == line)
            return;
        m_title->setText(line.title);
        m_title->setVisible(!line.title.isEmpty());
        if (line.colour.isValid())
            m_title->setStyleSheet("color: " + line.colour.name());
        m_text->setText(line.text);
        setAccessibleName((line.title + ' ' + line.text).trimmed());
    }

    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }

private:
    QLabel *m_title;
    QLabel *m_text;
    Line m_line;
};

SummaryList::SummaryList(QString prefix, const QString &heading, std::function<void(int)> opened)
    : m_prefix(std::move(prefix)), m_opened(std::move(opened)), m_top(new QHBoxLayout),
      m_empty(makeParagraph({}, TextRole::Muted))
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(m_top);
    column->addWidget(m_empty);
    m_empty->hide();
    m_empty->setContentsMargins(scaled(6), 0, scaled(6), scaled(3));
    QLabel *title = makeLabel(heading, TextRole::Section);
    title->setContentsMargins(scaled(6), scaled(4), 0, scaled(4));
    m_top->addWidget(title, 1);
}

void SummaryList::offerAdding(const QString &objectName, const QString &accessibleName,
                              const std::function<void()> &add)
{
    QPushButton *button = makeButton(objectName, "+ " + Tr::tr("Add"), ButtonRole::Quiet);
    button->setAccessibleName(accessibleName);
    button->setToolTip(asToolTip(accessibleName));
    connect(button, &QPushButton::clicked, this, add);
    m_top->addWidget(button);
}

void SummaryList::setEmptyText(const QString &text)
{
    m_empty->setText(text);
}

bool SummaryList::present(const QList<Line> &lines)
{
    const bool grows = lines.size() > m_lines.size();
    m_shown = lines.size();
    while (m_lines.size() < lines.size()) {
        const int index = int(m_lines.size());
        LineButton *button = m_lines.emplace_back(new LineButton);
        button->setObjectName(m_prefix + QString::number(index + 1));
        connect(button, &QPushButton::clicked, this, [=, this] { m_opened(index); });
        layout()->addWidget(button);
    }
    for (qsizetype index = 0; index < m_lines.size(); ++index) {
        m_lines[index]->setVisible(index < lines.size());
        if (index < lines.size())
            m_lines[index]->present(lines[index]);
    }
    m_empty->setVisible(lines.isEmpty() && !m_empty->text().isEmpty());
    return grows;
}

} // namespace vaward
