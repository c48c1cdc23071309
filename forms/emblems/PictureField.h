#pragma once

#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;

namespace vaward {

/// A photograph with the buttons that choose and remove it. Why a file was refused is shown below them.
class PictureField : public QWidget
{
public:
    /// `changed` gets the picture as a document holds it, or an empty text for none.
    PictureField(const QString &objectName, const QString &title,
                 const std::function<void(const QString &)> &changed);

    /// `standIn` is shown where there is no picture of its own, and cannot be removed.
    void present(const QString &picture, const QString &standIn = {});

    /// In the order of the Tab key.
    QList<QWidget *> buttons() const;

private:
    QLabel *m_picture;
    QPushButton *m_choose;
    QPushButton *m_remove;
    QLabel *m_refusal;
};

/// The path of the file that the player picks; empty if none.
QString askForPicture(QWidget *parent, const QString &title);

} // namespace vaward
