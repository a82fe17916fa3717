export const TRAINING_SPLIT = 'train'
