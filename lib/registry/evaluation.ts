export { evaluateTask, translateTask } from '../evaluation/tasks.ts'
