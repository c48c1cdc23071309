#include "forms/common/Controls.h"

#include "forms/common/WrappedLabel.h"

#include <QLayout>
#include <QStyle>

namespace vaward {
namespace {

QFrame *frameWithRole(const char *role)
{
    auto *frame = new QFrame;
    frame->setProperty("role", role);
    return frame;
}

QLabel *withPlainText(QLabel *label, const QString &text, TextRole role)
{
    label->setTextFormat(Qt::PlainText);
    label->setText(role == TextRole::Section ? text.toUpper() : text);
    setTextRole(label, role);
    return label;
}

} // namespace

QLabel *makeLabel(const QString &text, TextRole role)
{
    return withPlainText(new QLabel, text, role);
}

QLabel *makeParagraph(const QString &text, TextRole role)
{
    return withPlainText(new WrappedLabel, text, role);
}

void setTextRole(QLabel *label, TextRole role)
{
    static constexpr std::array names{"body",  "title", "subtitle", "figure",  "strong",
                                      "muted", "small", "section",  "warning", "error"};
    label->setProperty("role", names[size_t(role)]);
    if (label->testAttribute(Qt::WA_WState_Polished))
        label->style()->polish(label);
}

QPushButton *makeButton(const QString &objectName, const QString &text, ButtonRole role)
{
    static constexpr std::array names{"plain", "primary", "quiet", "chip"};
    auto *button = new QPushButton;
    button->setObjectName(objectName);
    button->setProperty("role", names[size_t(role)]);
    button->setAutoDefault(false);
    // A click leaves the caret where the player was typing.
    button->setFocusPolicy(Qt::TabFocus);
    setButtonText(button, text);
    return button;
}

QPushButton *makeChip(const QString &objectName, const QString &text, bool checked)
{
    QPushButton *chip = makeButton(objectName, text, ButtonRole::Chip);
    chip->setCheckable(true);
    chip->setChecked(checked);
    return chip;
}

void setButtonText(QAbstractButton *button, const QString &text)
{
    button->setText(withoutMnemonic(text));
    button->setAccessibleName(text);
}

QFrame *makePanel()
{
    return frameWithRole("panel");
}

QFrame *makeNotice()
{
    return frameWithRole("notice");
}

QScrollArea *makeScroller(QWidget *content)
{
    auto *scroller = new QScrollArea;
    scrollInside(*scroller, content);
    return scroller;
}

void scrollInside(QScrollArea &scroller, QWidget *content)
{
    content->setProperty("role", "scrolled");
    scroller.viewport()->setProperty("role", "scrolled");
    scroller.setWidgetResizable(true);
    scroller.setWidget(content);
    scroller.setFocusPolicy(Qt::NoFocus);
    scroller.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void clearLayout(QLayout *layout)
{
    while (QLayoutItem *item = layout->takeAt(0)) {
        if (QWidget *widget = item->widget()) {
            widget->hide();
            widget->setParent(nullptr);
            widget->deleteLater();
        } else if (item->layout()) {
            clearLayout(item->layout());
        }
        delete item;
    }
}

QString withoutMnemonic(QString text)
{
    return text.replace('&', "&&");
}

QString asToolTip(const QString &text)
{
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace vaward
