#pragma once

#include "forms/common/Controls.h"

class QHBoxLayout;
class QLineEdit;

namespace vaward {

/// The top of an editor: the document's name, typed in place, a line about it, a headline figure and buttons.
/// Its parts are named "title", "subtitle", "figure" and "figureCaption".
class PageHeader : public QWidget
{
    Q_OBJECT

public:
    explicit PageHeader(QWidget *parent = nullptr);

    /// Leaves the caret alone where the text is the same.
    void setTitle(const QString &title);
    void setTitleEditable(bool editable);
    /// Changes the title as if the player had typed it.
    void rename(const QString &title);

    /// Joins `parts` with dots, and adds "saved" or "not saved" where `stored` is given.
    void setSubtitle(QStringList parts, std::optional<bool> stored = std::nullopt);
    /// "Morale 11" over "breaks on losing 11 units"; `working` is their tooltip.
    void setFigure(const QString &figure, const QString &caption, const QString &working = {});

    /// At the right end, after those added before.
    QPushButton *addButton(const QString &objectName, const QString &text,
                           ButtonRole role = ButtonRole::Plain);
    void addWidget(QWidget *widget);

signals:
    /// At each keystroke, so give the change a merge key. Never blank.
    void titleEdited(const QString &title);

private:
    QLineEdit *m_title;
    QLabel *m_subtitle;
    QLabel *m_figure;
    QLabel *m_caption;
    QHBoxLayout *m_buttons;
    /// What the title goes back to if it is left blank.
    QString m_lastTitle;
};

} // namespace vaward
