package dev.shoal.storage;

/** An image of every store. A store that was made later reads as empty. */
public final class Capture implements Contents {
    Image[] images = new Image[0];
    int count;
    int owners;

    Capture() {}

    @Override
    public Pages of(Store store) {
        return imageOf(store);
    }

    Image imageOf(Store store) {
        return store.id < count ? images[store.id] : store.empty;
    }
}
