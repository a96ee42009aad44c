import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;

class Swing extends Board {
    int colour() {
        BufferedImage picture = new BufferedImage(800, 600, BufferedImage.TYPE_INT_RGB);
        paintComponent(picture.getGraphics());
        return picture.getRGB($x, $y);
    }

    void play() {
        $values
        int before = colour();
        dispatchEvent(new MouseEvent(this, MouseEvent.MOUSE_PRESSED, 0, 0, $x, $y, $x, $y, 1, false, MouseEvent.BUTTON1));
        System.out.println(colour() != before ? "= lands" : "= misses");
    }

    public static void main(String[] arguments) {
        new Swing().play();
    }
}
