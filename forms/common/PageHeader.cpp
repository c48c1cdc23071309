#include "forms/common/PageHeader.h"

#include "forms/common/ElidedLabel.h"
#include "forms/common/Theme.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace vaward {

PageHeader::PageHeader(QWidget *parent)
    : QWidget(parent), m_title(named(new QLineEdit, "title", Tr::tr("Name"))),
      m_subtitle(new ElidedLabel(TextRole::Muted)), m_figure(makeLabel({}, TextRole::Figure)),
      m_caption(new ElidedLabel(TextRole::Muted)), m_buttons(new QHBoxLayout)
{
    m_title->setProperty("role", "title");
    m_title->setPlaceholderText(Tr::tr("Name"));
    m_title->setAcceptDrops(false);
    m_title->setMinimumWidth(scaled(160));
    m_subtitle->setObjectName("subtitle");
    m_subtitle->setIndent(3);
    m_figure->setObjectName("figure");
    m_caption->setObjectName("figureCaption");
    for (QLabel *label : {m_figure, m_caption})
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_buttons->setSpacing(6);

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(3, 0, 6, 0);
    grid->setHorizontalSpacing(18);
    grid->setVerticalSpacing(0);
    // The lines share no columns, so that a long caption takes no room from the title.
    auto *upper = new QHBoxLayout;
    upper->addWidget(m_title, 1);
    upper->addWidget(m_figure);
    auto *lower = new QHBoxLayout;
    lower->addWidget(m_subtitle);
    lower->addWidget(m_caption);
    for (QHBoxLayout *line : {upper, lower})
        line->setSpacing(18);
    grid->addLayout(upper, 0, 0);
    grid->addLayout(lower, 1, 0);
    grid->addLayout(m_buttons, 0, 1, 2, 1);
    grid->setColumnStretch(0, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    connect(m_title, &QLineEdit::textEdited, this, [this](const QString &text) {
        if (!text.trimmed().isEmpty()) {
            m_lastTitle = text.trimmed();
            emit titleEdited(text.trimmed());
        }
    });
    connect(m_title, &QLineEdit::editingFinished, this, [this] { m_title->setText(m_lastTitle); });
    connect(m_title, &QLineEdit::returnPressed, this, [this] { m_title->clearFocus(); });
}

void PageHeader::setTitle(const QString &title)
{
    if (title == m_lastTitle)
        return;
    m_lastTitle = title;
    m_title->setText(title);
    m_title->setCursorPosition(0);
}

void PageHeader::setTitleEditable(bool editable)
{
    m_title->setReadOnly(!editable);
    m_title->setFocusPolicy(editable ? Qt::StrongFocus : Qt::NoFocus);
}

void PageHeader::rename(const QString &title)
{
    setTitle(title);
    emit titleEdited(title);
}

void PageHeader::setSubtitle(QStringList parts, std::optional<bool> stored)
{
    if (stored)
        parts.append(*stored ? Tr::tr("saved") : markOf(Level::Warning) + ' ' + Tr::tr("not saved"));
    parts.removeAll(QString());
    m_subtitle->setText(parts.join(" · "));
}

void PageHeader::setFigure(const QString &figure, const QString &caption, const QString &working)
{
    m_figure->setText(figure);
    m_caption->setText(caption);
    for (QLabel *label : {m_figure, m_caption})
        label->setToolTip(asToolTip(working));
}

QPushButton *PageHeader::addButton(const QString &objectName, const QString &text, ButtonRole role)
{
    QPushButton *button = makeButton(objectName, text, role);
    addWidget(button);
    return button;
}

void PageHeader::addWidget(QWidget *widget)
{
    m_buttons->addWidget(widget, 0, Qt::AlignVCenter);
}

} // namespace vaward
